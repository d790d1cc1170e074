export const route = $state({ path: location.pathname, visit: 0 });

function sync(): void {
  route.path = location.pathname;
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
