export type Child = Node | string | false | null | undefined;

type Props<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], 'style' | 'innerHTML' | 'outerHTML'>
> & { style?: string } & { [attribute: `${string}-${string}`]: string };

const present = (children: Child[]): (Node | string)[] =>
  children.filter((child): child is Node | string => Boolean(child));

/** Makes an element. A key with a hyphen is an attribute, any other a property. Strings stay text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props<Tag> = {} as Props<Tag>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  // Children come first, because a select's value needs its options.
  element.append(...present(children));
  for (const [key, value] of Object.entries(props)) {
    if (key.includes('-')) element.setAttribute(key, value as string);
    else Object.assign(element, { [key]: value });
  }
  return element;
}

export function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

export const fill = (parent: Element, ...children: Child[]): void =>
  parent.replaceChildren(...present(children));

/** Wraps `show` so that it runs only when its value changes, which keeps the DOM still between events. */
export function onChange<T>(show: (value: T) => void): (value: T) => void {
  let shown: T | undefined;
  return (value) => {
    if (value === shown) return;
    shown = value;
    show(value);
  };
}
