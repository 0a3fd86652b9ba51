// Small things that every page uses.
import { ChevronRight, Crown, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { tr } from "../../core/messages";
import { language } from "../core/language";
import { host } from "../host";
import type { Named, Seat } from "../types";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  id?: string;
  disabled?: boolean;
  pressed?: boolean;
}

export function IconButton({ icon: Icon, label, pressed, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon size={22} />
    </button>
  );
}

interface ButtonProps {
  onClick: () => void;
  kind?: "primary" | "danger";
  id?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ kind, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={kind} {...rest}>
      {children}
    </button>
  );
}

export function LinkRow({ href, title, about }: { href: string; title: string; about?: string }) {
  return (
    <a class="entry" href={href}>
      <span>
        <strong>{title}</strong>
        {about && <span class="soft">{about}</span>}
      </span>
      <ChevronRight size={20} />
    </a>
  );
}

interface FoldProps {
  title: string;
  id?: string;
  open?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, children, ...rest }: FoldProps) {
  return (
    <details class="fold" {...rest}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

export function Seats({ seats }: { seats: Seat[] }) {
  return (
    <ol class="seats">
      {seats.map(({ name, role, points, won }) => (
        <li key={name} class={won ? "won" : undefined}>
          <span>
            <bdi>{name}</bdi> <span class="soft">{role}</span>
          </span>
          {won && <WinnerMark />}
          <span class="points">{points}</span>
        </li>
      ))}
    </ol>
  );
}

export function WinnerMark() {
  return <Crown class="crown" size={20} role="img" aria-label={tr("Winner")} />;
}

export function Options({ options }: { options: Named[] }) {
  return (
    <>
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </>
  );
}

export function Lines({ lines }: { lines: string[] }) {
  if (!lines.length) return null;
  return (
    <ul>
      {lines.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ul>
  );
}

/** Stands in for what has not been answered yet. */
export function Awaited({ failure }: { failure?: string }) {
  if (failure) return <Failure failure={failure} />;
  return (
    <p class="awaited" role="status">
      {host.starting.value ? tr("The scorer is starting…") : tr("Loading…")}
    </p>
  );
}

export function Failure({ failure }: { failure?: string }) {
  if (!failure) return null;
  return (
    <p class="notice error" role="alert">
      {failure}
    </p>
  );
}

export const listed = (names: string[]) =>
  names.reduce(
    (first, second) => (first ? tr("{first}, {second}", { first, second }) : second),
    "",
  );

export const upperFirst = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function dateInWords(date: string): string {
  return new Date(`${date}T12:00`).toLocaleDateString(language.value, { dateStyle: "medium" });
}
