import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface Props {
  onClick?: (event: MouseEvent) => void;
  icon?: LucideIcon;
  /** What it does, if it shows only its icon. */
  label?: string;
  kind?: "primary" | "plain" | "quiet" | "danger" | "link";
  disabled?: boolean;
  pressed?: boolean;
  type?: "button" | "submit";
  children?: ComponentChildren;
}

export function Button({ icon: Icon, label, kind, pressed, type, children, ...rest }: Props) {
  const look = kind ?? (children ? "plain" : "quiet");
  return (
    <button
      type={type ?? "button"}
      class={`button ${look}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    >
      {Icon && <Icon size={16} aria-hidden="true" />}
      {children}
    </button>
  );
}
