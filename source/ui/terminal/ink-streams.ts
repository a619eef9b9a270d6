import { EventEmitter } from 'node:events';

/** A stdin for Ink that holds only what it is handed, and delivers that at once. */
export class InkInput extends EventEmitter {
  readonly isTTY = true;
  #pending: string | null = null;

  type(text: string): void {
    this.#pending = text;
    this.emit('readable');
    this.#pending = null;
  }

  read(): string | null {
    const text = this.#pending;
    this.#pending = null;
    return text;
  }

  // Ink turns raw mode off whenever no text field is mounted. The real stdin must stay raw.
  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** A stdout for Ink, which in debug mode writes each frame whole and with no cursor movement. */
export class InkOutput extends EventEmitter {
  constructor(
    public columns: number,
    readonly write: (frame: string) => void,
  ) {
    super();
  }
}
