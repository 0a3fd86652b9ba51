// Keep a rulebook's text and its file the same, whichever of them changes.

import { request } from "../../../core/api";
import { edit } from "../../../core/edits";
import { gameAddress } from "../../../core/game";
import { gameKey } from "../../../core/route";
import { keep, recall } from "../kept";

const PAUSE_MS = 600;

export interface Book {
  file: string;
  text: string;
  version: string;
}

export class Saver {
  /** What is in the box. */
  text: string;
  /** The file's text and version that typing started from. */
  private base: Book;
  private readonly game = gameKey.value;
  private readonly url = gameAddress("/rulebook");
  private readonly storage: string;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();

  constructor(
    book: Book,
    private readonly show: (text: string) => void,
  ) {
    this.storage = `rulebook-${book.file}`;
    const unsaved = recall<{ text: string; base: Book }>(this.storage, this.game);
    const isWaiting = unsaved && unsaved.text !== book.text;
    this.text = isWaiting ? unsaved.text : book.text;
    this.base = isWaiting ? unsaved.base : book;
    void this.sync();
  }

  /** Every keystroke is kept in the browser until the file has it. */
  typed(text: string): void {
    this.text = text;
    this.remember();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), PAUSE_MS);
  }

  /** Save what was typed, and take in what has changed elsewhere. */
  sync(): Promise<void> {
    clearTimeout(this.timer);
    return this.inTurn(() => this.save());
  }

  /** The game has changed. A pause in typing will save, so this only reads. */
  follow(): void {
    void this.inTurn(async () => {
      if (this.text === this.base.text) await this.read(this.text);
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    // If the server can't be reached, the text waits in the browser.
    this.queue = this.queue
      .then(() => (this.game === gameKey.value ? work() : undefined))
      .catch(() => {});
    return this.queue;
  }

  private async save(): Promise<void> {
    const [text, { file, version }] = [this.text, this.base];
    if (text !== this.base.text) {
      if (!(await edit("rulebook.write", { file, text }, { [file]: version }))) return;
    }
    await this.read(text);
  }

  /** `saved` is the text that the file is known to have had. */
  private async read(saved: string): Promise<void> {
    const book = await request<Book>(this.url);
    if (book.file !== this.base.file) return;
    const hasTypedOn = this.text !== saved;
    // If both have changed, the old version stays, so that the next save asks which to keep.
    if (!hasTypedOn || book.text === saved) this.base = book;
    if (!hasTypedOn && book.text !== this.text) {
      this.text = book.text;
      this.show(book.text);
    }
    this.remember();
  }

  private remember(): void {
    const isSaved = this.text === this.base.text;
    keep(this.storage, this.game, isSaved ? null : { text: this.text, base: this.base });
  }
}
