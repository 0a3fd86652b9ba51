import { gameAddress } from "../core/game";
import "./choices.css";

interface Props {
  kind: "icon" | "picture";
  names: string[];
  chosen?: string;
  onPick: (name: string) => void;
}

/** The address of a small PNG of an icon or a picture, by the name that a cell or template gives. */
export function thumbnailAddress(kind: Props["kind"], name: string): string {
  return gameAddress(kind === "icon" ? "/icon.png" : "/art.png", { name });
}

/** Icons or pictures to choose by sight. They are one stop for Tab, and the arrows move among them. */
export function Choices({ kind, names, chosen, onPick }: Props) {
  const first = chosen && names.includes(chosen) ? chosen : names[0];
  return (
    <div class={`choices ${kind}s`}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-pressed={name === chosen}
          tabIndex={name === first ? 0 : -1}
          onClick={() => onPick(name)}
          onKeyDown={moveFocus}
        >
          <img src={thumbnailAddress(kind, name)} alt="" loading="lazy" />
          <span>{name.replace(/^.*[:/]/, "")}</span>
        </button>
      ))}
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const button = event.currentTarget as HTMLElement;
  const all = [...(button.parentElement?.children ?? [])] as HTMLElement[];
  const across = all.filter((other) => other.offsetTop === all[0]?.offsetTop).length;
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
  if (!Object.hasOwn(steps, event.key)) return;
  event.preventDefault();
  all[all.indexOf(button) + steps[event.key as keyof typeof steps]]?.focus();
}
