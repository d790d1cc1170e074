/** The first parts of the addresses that `ClubPages` draws. */
export const CLUB_SECTIONS = [
  'account',
  'sign-in',
  'players',
  'tournaments',
  'tournament',
  'admin',
];
