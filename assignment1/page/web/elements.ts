export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings become text, and never markup. Whatever is false or empty is left out. */
export function element(tag: string, className: string, ...children: (Node | string | false | undefined)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(className: string, label: string, onClick: () => void): HTMLElement {
  const made = element("button", className, label);
  made.onclick = onClick;
  return made;
}
