// In a text, show each column and each icon as a pill, in place of its braces.

import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { thumbnailAddress } from "../../../ui/Choices";
import { fieldName } from "./offered";

const PLACEHOLDER = /(?<![{\\])\{(icon:[^{}\n]+|[\p{L}_][\p{L}\p{M}\p{N}_ .-]*(?:\|[^{}\n]*)?)\}/gu;

class Pill extends WidgetType {
  constructor(readonly inside: string) {
    super();
  }

  override eq(other: Pill): boolean {
    return other.inside === this.inside;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    const pill = document.createElement("span");
    pill.className = "key-pill";
    if (this.inside.startsWith("icon:")) {
      const name = this.inside.slice("icon:".length);
      const src = thumbnailAddress("icon", name);
      pill.append(Object.assign(document.createElement("img"), { src, alt: name, title: name }));
    } else {
      const [field = "", fallback] = this.inside.split("|");
      pill.textContent = fallback ? `${fieldName(field)} / ${fallback}` : fieldName(field);
    }
    return pill;
  }
}

const matcher = new MatchDecorator({
  regexp: PLACEHOLDER,
  decoration: (match) => Decoration.replace({ widget: new Pill(match[1] ?? "") }),
});

export const pills = ViewPlugin.fromClass(
  class {
    found: DecorationSet;

    constructor(view: EditorView) {
      this.found = matcher.createDeco(view);
    }

    update(update: ViewUpdate) {
      this.found = matcher.updateDeco(update, this.found);
    }
  },
  {
    decorations: (own) => own.found,
    provide: (plugin) =>
      EditorView.atomicRanges.of((view) => view.plugin(plugin)?.found ?? Decoration.none),
  },
);
