import { useState } from "preact/hooks";
import type { Value } from "../types";
import { fromTyped, typedOf } from "./values";

interface Props {
  label: string;
  value: Value;
  isLocked: boolean;
  onSet: (value: Value) => Promise<unknown>;
}

/** A number, or a list of them. It is saved on Enter or on leaving it. */
export function Setting({ label, value, isLocked, onSet }: Props) {
  const [typed, setTyped] = useState<string | null>(null);

  async function save(text: string) {
    const read = fromTyped(text, "short");
    await onSet(Array.isArray(value) ? [read].flat() : read);
    setTyped((latest) => (latest === text ? null : latest)); // the user may have typed on
  }

  return (
    <label class="setting">
      <span>{label}</span>
      <input
        size={6}
        readOnly={isLocked}
        value={typed ?? typedOf(value, "")}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => save(event.currentTarget.value)}
      />
    </label>
  );
}
