/** The Orient's pictures, one for each level: a caravan's tent, a pagoda, and a palace with minarets. */
export const ORIENT_PICTURES = [
  [
    'M0 70c14-16 26-12 38-4 10-10 22-10 32-4v38H0z',
    'M0 90c10-4 18-4 26-3V74c10-2 17-8 21-18 4 10 11 16 21 18v14h2v12H0z',
    'M41 88c0-8 3-12 6-15 3 3 6 7 6 15z',
  ],
  [
    'M0 66 12 44l10 14 8-8 14 18 12-16 14 16v32H0z',
    'M0 92h35V80l-9-4q9 0 12-5v-6l-8-4q8 0 11-5v-5l-6-3q9-1 12-12 3 11 12 12l-6 3v5q3 5 11 5l-8 4v6q3 5 12 5l-9 4v12h11v8H0z',
    'M45 52h4v6h-4zm-1 14h6v7h-6zm-1 15h8v11h-8z',
  ],
  [
    'M0 70a9 9 0 0 1 18 0v30H0zm16-6a8 8 0 0 1 16 0v36H16z',
    'M0 90h24V52h-1l3-10 3 10h-1v22h5V64c-7-10 8-16 13-26 5 10 20 16 13 26v10h4V52h-1l3-10 3 10h-1v38h3v10H0z',
    'M41 90V78l5-7 5 7v12z',
  ],
];
