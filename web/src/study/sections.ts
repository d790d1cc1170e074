/** The first parts of the addresses that `StudyPages` draws. */
export const STUDY_SECTIONS = [
  ...['replay', 'learn', 'lesson', 'strategy', 'puzzles', 'companion', 'draft'],
  ...['board', 'editor', 'studies', 'practice', 'progress'],
];
