/** Outlines what a tip speaks of. Returns a function that takes the outlines away. */
export function pointAt(selector?: string): () => void {
  const subjects = selector ? [...document.querySelectorAll(selector)] : [];
  for (const subject of subjects) subject.setAttribute('data-pointed', '');
  return () => subjects.forEach((subject) => subject.removeAttribute('data-pointed'));
}
