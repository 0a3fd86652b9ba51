// Every key of the selected elements: the few that matter on top, and the rest in folded sections.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { request } from "../../../core/api";
import { useFetched } from "../../../core/fetched";
import { gameAddress } from "../../../core/game";
import { trN } from "../../../core/messages";
import { designed, drawnFrom } from "../selection";
import { selected, type Target } from "./changes";
import { KeyRows, usable } from "./KeyRows";
import { offered } from "./offered";
import { sharedKeys } from "./relations";
import type { EveryKey, Key, Offered } from "./types";
import "./panel.css";

const everyKey = signal<EveryKey | null>(null);
/** A section stays as the designer left it, whatever is selected next. */
const unfolded = signal<Record<string, boolean>>({ place: true, when: true });

export function ElementPanel() {
  const side = designed();
  const choices = useFetched<Offered>("/panel/choices", side);
  useEffect(() => {
    if (choices.data) offered.value = choices.data;
    if (everyKey.value) return;
    request<EveryKey>(gameAddress("/panel/keys")).then(
      (keys) => (everyKey.value = keys),
      () => {}, // it is asked for again when the server answers
    );
  }, [choices.data]);

  const elements = selected.value;
  if (!everyKey.value || !elements.length || !(offered.value || choices.refusal)) return null;
  const { kinds, sections } = everyKey.value;
  const keys = sharedKeys(elements.map((element) => kinds[element.kind]));
  const target = { side, elements, base: drawnFrom.value };
  const inSection = (id: string) => keys.filter((key) => key.section === id);
  const first = sections.filter(({ id }) => id === "place" || id === "when");
  const inOrder = [...first, ...sections.filter((section) => !first.includes(section))];
  // Each selection has boxes of its own, so nothing that was typed for one goes to the next.
  const selection = [side.card, side.side, ...elements.map(({ id, kind }) => id + kind)].join(" ");
  return (
    <div class="element-panel" key={selection}>
      <div class="key-rows">
        <KeyRows keys={inSection("top")} target={target} path={[]} />
      </div>
      {inOrder.map(({ id, title }) => (
        <Section key={id} id={id} title={title} keys={inSection(id)} target={target} />
      ))}
    </div>
  );
}

interface SectionProps {
  id: string;
  title: string;
  keys: Key[];
  target: Target;
}

function Section({ id, title, keys, target }: SectionProps) {
  if (!usable(keys, { target, path: [] }).length) return null;
  const isOpen = unfolded.value[id] ?? false;
  const count = keys.filter(({ name }) => target.elements.some((each) => name in each.keys)).length;
  return (
    <details
      class="key-section"
      open={isOpen}
      onToggle={(event) => {
        unfolded.value = { ...unfolded.value, [id]: event.currentTarget.open };
      }}
    >
      <summary>
        {title}
        {!isOpen && count > 0 && <small>{trN("{count} set", "{count} set", count)}</small>}
      </summary>
      <div class="key-rows">{isOpen && <KeyRows keys={keys} target={target} path={[]} />}</div>
    </details>
  );
}
