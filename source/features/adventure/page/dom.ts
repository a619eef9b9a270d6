// Helpers that build elements. A string always becomes a text node, so a world's text can never be
// taken for markup.

type Child = Node | string;

/** Finds one of the elements of page.html. */
export const byId = <T extends HTMLElement = HTMLElement>(id: string): T =>
  document.getElementById(id) as T;

export function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const created = document.createElement(tag);
  if (className) created.className = className;
  created.append(...children);
  return created;
}

export function button(label: string, onClick: () => void, className = ''): HTMLElement {
  const created = element('button', className, label);
  created.onclick = onClick;
  return created;
}

export function svgElement(
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: Child[]
): SVGElement {
  const created = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

/**
 * Replaces an element's children. If one of them had the keyboard's focus, the focus moves to the
 * new button with the same name, or else to the first button, or else to the story.
 */
export function fill(parent: Element, children: readonly Child[]): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...children);
  if (!focused) return;
  const buttons = [...parent.querySelectorAll<HTMLElement>('button, [role=button]')];
  const same = buttons.find((each) => each.textContent === focused.textContent);
  (same ?? buttons[0] ?? byId('story')).focus({ preventScroll: true });
}
