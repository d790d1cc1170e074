import { BASE } from './base';

// The server also answers without its path, as on its own machine.
if (!location.pathname.startsWith(BASE)) {
  const rest = `${location.pathname}/` === BASE ? '' : location.pathname.slice(1);
  history.replaceState(null, '', BASE + rest + location.hash);
}

const current = () => location.pathname.slice(BASE.length);

export const route = $state({ path: current(), visit: 0 });

function sync(): void {
  route.path = current();
  route.visit += 1;
}

export function go(path: string): void {
  history.pushState(null, '', path);
  sync();
  scrollTo(0, 0);
}

addEventListener('popstate', sync);
addEventListener('click', (event) => {
  const link = (event.target as Element).closest('a');
  const isPlainClick = !event.ctrlKey && !event.metaKey && !event.shiftKey;
  if (
    link &&
    isPlainClick &&
    link.origin === location.origin &&
    !link.hasAttribute('download') &&
    !link.target
  ) {
    event.preventDefault();
    go(link.pathname + link.hash);
  }
});
