import { checkDepth } from '../budget';

/** The target in a field code such as `HYPERLINK "https://example.org" \o "tip"`. */
export function hyperlinkTarget(code: string): string | undefined {
  return /^\s*HYPERLINK\s+"?([^"\s\\]+)/i.exec(code)?.[1];
}

/** Word stores a field as a start mark, its code, a separator, the result that it shows and an end mark. Fields nest. */
export class Fields {
  readonly #open: { code: string; showing: boolean; link?: string }[] = [];

  get inCode(): boolean {
    return this.#open.some((field) => !field.showing);
  }

  get link(): string | undefined {
    return this.#open.findLast((field) => field.link)?.link;
  }

  begin(): void {
    checkDepth(this.#open.push({ code: '', showing: false }));
  }

  addCode(text: string): void {
    const field = this.#open.at(-1);
    if (field) field.code += text;
  }

  separate(): void {
    const field = this.#open.at(-1);
    if (field && !field.showing) Object.assign(field, { showing: true, link: hyperlinkTarget(field.code) });
  }

  end(): void {
    this.#open.pop();
  }
}
