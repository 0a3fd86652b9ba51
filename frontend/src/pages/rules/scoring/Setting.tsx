import { useTyped } from "../../../ui/useTyped";
import type { Value } from "../types";
import { fromTyped, typedOf } from "./values";

interface Props {
  label: string;
  value: Value;
  isLocked: boolean;
  onSet: (value: Value) => Promise<unknown>;
}

/** A number, or a list of them. */
export function Setting({ label, value, isLocked, onSet }: Props) {
  const box = useTyped(typedOf(value, ""), (text) => {
    const read = fromTyped(text, "short");
    return onSet(Array.isArray(value) ? [read].flat() : read);
  });

  return (
    <label class="setting">
      <span>{label}</span>
      <input size={6} readOnly={isLocked} {...box} />
    </label>
  );
}
