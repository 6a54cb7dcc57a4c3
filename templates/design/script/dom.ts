/** Small helpers over the document. */

const TOAST_MS = 2200;
let toastTimer = 0;

export function all<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return Array.from(within.querySelectorAll<Found>(selector));
}

export function one<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`this page has no ${selector}`);
  return found;
}

/** Also answers for elements that are added later. */
export function onClick(selector: string, handle: (element: HTMLElement) => void): void {
  document.addEventListener('click', ({ target }) => {
    const element = target instanceof Element && target.closest<HTMLElement>(selector);
    if (element) handle(element);
  });
}

export function toast(message: string): void {
  const element = one('.toast');
  element.textContent = message;
  element.classList.add('shown');
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.classList.remove('shown'), TOAST_MS);
}
