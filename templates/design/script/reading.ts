/** Helps a reader find their way: the contents list, the graph of units, sounds, and printing. */

import { page } from './data';
import { all, onClick, toast } from './dom';

export function startReading(): void {
  markCurrentSection();
  for (const diagram of all<SVGElement>('svg.diagram')) highlightNeighbours(diagram);
  onClick('a[href^="#unit-"]', (link) => reveal(document.getElementById(link.getAttribute('href')?.slice(1) ?? '')));
  onClick('[data-sound]', ({ dataset }) => {
    new Audio(page.game.sounds[dataset.sound ?? '']).play().catch(() => toast(page.words.notPlayed));
  });
  unfoldForPrinting();
}

function markCurrentSection(): void {
  const links = all<HTMLAnchorElement>('.contents a');
  const observer = new IntersectionObserver(
    (entries) => {
      const current = entries.find((entry) => entry.isIntersecting);
      if (!current) return;
      document.body.classList.toggle('reading', links[0]?.hash !== `#${current.target.id}`);
      for (const link of links) link.setAttribute('aria-current', String(link.hash === `#${current.target.id}`));
    },
    { rootMargin: '-30% 0px -69%' },
  );
  for (const section of all('main section[id]')) observer.observe(section);
}

function highlightNeighbours(diagram: SVGElement): void {
  const highlight = (target: EventTarget | null): void => {
    const number = target instanceof Element ? target.closest<SVGElement>('[data-box]')?.dataset.box : undefined;
    const near = new Set([number]);
    for (const line of all<SVGElement>('[data-ends]', diagram)) {
      const ends = line.dataset.ends?.split(' ') ?? [];
      const touches = line.classList.toggle('near', number !== undefined && ends.includes(number));
      if (touches) for (const end of ends) near.add(end);
    }
    for (const box of all<SVGElement>('[data-box]', diagram)) box.classList.toggle('near', near.has(box.dataset.box));
    diagram.classList.toggle('pointing', number !== undefined);
  };
  for (const type of ['pointerover', 'focusin']) diagram.addEventListener(type, (event) => highlight(event.target));
  for (const type of ['pointerleave', 'focusout']) diagram.addEventListener(type, () => highlight(null));
}

/** A link may lead to a unit that a search has hidden, or that lies in a folded file. */
function reveal(unit: HTMLElement | null): void {
  const search = unit?.closest('section')?.querySelector<HTMLInputElement>('input[data-search]');
  if (search?.value) {
    search.value = '';
    search.dispatchEvent(new Event('input'));
  }
  unit?.closest('details')?.setAttribute('open', '');
}

function unfoldForPrinting(): void {
  let folded: HTMLDetailsElement[] = [];
  addEventListener('beforeprint', () => {
    folded = all<HTMLDetailsElement>('details:not([open])');
    for (const details of folded) details.open = true;
  });
  addEventListener('afterprint', () => {
    for (const details of folded) details.open = false;
  });
}
