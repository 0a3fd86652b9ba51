import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  ArrowUpLeft,
  Copy,
  type LucideIcon,
  Trash2,
} from "lucide-preact";
import { tr, trN } from "../../core/messages";
import type { Problem } from "../../core/types";
import { Button } from "../../ui/Button";
import { ProblemList } from "../../ui/ProblemList";
import { arrange, duplicate, held, remove } from "./actions";
import { cardFrame } from "./canvas/gestures";
import { type Axis, aligned, around, distributed, encloses } from "./geometry";
import { design, movers, select, selection, setKeys } from "./selection";
import { flattened, isGround, parentOf } from "./tree";
import type { Frame } from "./types";
import { canEdit } from "./view";

const LEEWAY = 0.3;
/** The warnings that an element's `meant` accepts. */
const MAY_BE_MEANT = /^(text-over-text|(hidden|faint|masked|cut)-(text|icon))$/;

/** What is selected, what is wrong with it, and what can be done with it as a whole. */
export function SelectionHead() {
  const [first, ...others] = selection.value;
  const parent = first && !others.length && parentOf(first.id);
  const problems = selection.value.flatMap((element) => element.problems);

  function accept(problem: Problem) {
    const causes = selection.value.filter((element) => element.problems.includes(problem));
    const onClick = () => setKeys({ meant: true }, causes);
    const may = canEdit.value && MAY_BE_MEANT.test(problem.code);
    return may && <Button onClick={onClick}>{tr("I meant that")}</Button>;
  }

  return (
    <div class="stack design-head">
      <div class="design-buttons">
        <h2>
          {others.length ? trN("{count} layer", "{count} layers", others.length + 1) : first?.name}
        </h2>
        {parent && (
          <Button
            icon={ArrowUpLeft}
            label={tr("Select what holds it")}
            onClick={() => select(parent)}
          />
        )}
        <Button icon={Copy} label={tr("Duplicate")} disabled={!canEdit.value} onClick={duplicate} />
        <Button icon={Trash2} label={tr("Delete")} disabled={!canEdit.value} onClick={remove} />
      </div>
      {canEdit.value && <Aligning />}
      {isNearTheCut() && (
        <p class="design-caution" role="status">
          {tr("It crosses the dashed line, so a cut that is slightly off may clip it.")}
        </p>
      )}
      {problems.length > 0 && <ProblemList problems={problems} actions={accept} />}
    </div>
  );
}

/** A shape or a picture that reaches the edge is meant to be cut. A text has its own error. */
function isNearTheCut(): boolean {
  const [safe, inside] = [cardFrame((design.value?.safe ?? 0) - LEEWAY), cardFrame(LEEWAY)];
  return flattened(movers.value.filter((mover) => !isGround(mover))).some(
    ({ kind, inked, keys }) => {
      const isAtRisk = (ink: Frame) =>
        kind === "icon" ||
        (["image", "emblem", "row", "column"].includes(kind) && encloses(inside, ink));
      return !keys.meant && inked.some((ink) => isAtRisk(ink) && !encloses(safe, ink));
    },
  );
}

/** Several line up with each other, and one with the safe zone. */
function Aligning() {
  const count = held().length;
  const ways: [LucideIcon, string, Axis, number][] = [
    [AlignStartVertical, tr("Line up on the left"), "x", 0],
    [AlignCenterVertical, tr("Centre across"), "x", 0.5],
    [AlignEndVertical, tr("Line up on the right"), "x", 1],
    [AlignStartHorizontal, tr("Line up at the top"), "y", 0],
    [AlignCenterHorizontal, tr("Centre up and down"), "y", 0.5],
    [AlignEndHorizontal, tr("Line up at the bottom"), "y", 1],
  ];
  const align = (axis: Axis, share: number) =>
    arrange((frames) => {
      const within = frames.length > 1 ? around(frames) : cardFrame(design.value?.safe);
      return aligned(frames, within, axis, share);
    });
  const spread = (axis: Axis) => () => arrange((frames) => distributed(frames, axis));
  return (
    <div class="design-buttons spread">
      {ways.map(([icon, label, axis, share]) => (
        <Button
          key={label}
          icon={icon}
          label={label}
          disabled={!count}
          onClick={() => align(axis, share)}
        />
      ))}
      <Button
        icon={AlignHorizontalSpaceBetween}
        label={tr("Space evenly across")}
        disabled={count < 3}
        onClick={spread("x")}
      />
      <Button
        icon={AlignVerticalSpaceBetween}
        label={tr("Space evenly down")}
        disabled={count < 3}
        onClick={spread("y")}
      />
    </div>
  );
}
