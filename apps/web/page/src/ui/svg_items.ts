/** The elements of a scene that is painted again and again. Those that stay as they are, are kept. */
export class SvgItems {
  private groups = new Map<string, Element[]>();

  constructor(private readonly parent: Element) {}

  /** `markup` has a line for each item. */
  Show(markup: string): void {
    const lines = markup ? markup.split("\n") : [];
    const kept = lines.map((line) => this.groups.get(line)?.shift());
    for (const unused of this.groups.values()) for (const group of unused) group.remove();
    this.groups = new Map();
    let place = this.parent.firstElementChild;
    lines.forEach((line, index) => {
      const group = kept[index] ?? this.Made(line);
      if (!this.groups.get(line)?.push(group)) this.groups.set(line, [group]);
      if (group === place) place = place.nextElementSibling;
      else this.parent.insertBefore(group, place);
    });
  }

  private Made(line: string): Element {
    const group = document.createElementNS(this.parent.namespaceURI, "g");
    group.innerHTML = line;
    return group;
  }
}
