// The buttons that are always in reach, and whether every tap has been stored.
import { Check, ChevronRight, Undo2, ZoomIn } from "lucide-preact";
import { tr, trIn } from "../../core/messages";
import { act } from "../core/calls";
import { release, waiting } from "../core/outbox";
import { rest } from "../core/resting";
import { go } from "../core/route";
import { refusals, say } from "../core/said";
import { device } from "../core/storage";
import { host } from "../host";
import { save } from "../pages/SavePage";
import { Camera } from "../photo/Camera";
import { Messages } from "../ui/Frame";
import { Button, IconButton } from "../ui/parts";
import { isMagnifying, toggleMagnifier } from "./Enlarged";
import { isInvalid } from "./Field";
import type { Here } from "./here";
import { forgetSitting, type Sitting } from "./sitting";
import {
  type Chapter,
  chapterAfter,
  firstStep,
  nextPlace,
  type Place,
  RESULT,
  stepsOf,
  zonesOf,
} from "./steps";
import { unaddedAdjustments } from "./TallyStep";

export function Bar({ here, isOwn }: { here: Here; isOwn: boolean }) {
  const { sitting, table, place } = here;
  const canUndo = table.pending.length > 0 || table.state.undoable.includes(device());
  const hasCards = place.step !== RESULT && zonesOf(table, place).cards.length > 0;
  const offline = tr("No connection. Carry on: taps are kept, and scores will follow.");
  const trouble = sitting.offline.value ? offline : sitting.trouble.value?.message;
  return (
    <footer>
      <Messages>
        <p id="trouble" class="notice warning" role="alert">
          {trouble}
        </p>
      </Messages>
      <div class="bar">
        <IconButton
          id="undo"
          icon={Undo2}
          label={trIn("the last tap", "Undo")}
          disabled={!canUndo}
          onClick={() => here.undo()}
        />
        {hasCards && (
          <IconButton
            icon={ZoomIn}
            label={tr("Enlarge a card")}
            pressed={isMagnifying.value}
            onClick={toggleMagnifier}
          />
        )}
        {hasCards && <Camera here={here} />}
        <Status sitting={sitting} />
        {place.step === RESULT ? (
          <Onward here={here} isOwn={isOwn} />
        ) : (
          <Next here={here} isOwn={isOwn} />
        )}
      </div>
    </footer>
  );
}

function statusOf({ key, offline, trouble }: Sitting): ["fine" | "busy" | "bad", string] {
  const count = waiting(key).length;
  if (isInvalid.value) return ["bad", tr("Check what you typed")];
  if (count && (offline.value || trouble.value))
    return ["bad", tr("Not sent yet: {count}", { count })];
  if (offline.value) return ["bad", tr("Offline")];
  if (trouble.value) return ["bad", ""];
  if (host.starting.value) return ["busy", tr("Scores will follow…")];
  if (count) return ["busy", tr("Sending…")];
  if (Object.keys(refusals.value).length) return ["bad", tr("Not all was stored")];
  return ["fine", tr("All taps stored")];
}

function Status({ sitting }: { sitting: Sitting }) {
  const [kind, words] = statusOf(sitting);
  return (
    <span id="status" class={kind} role="status">
      {kind === "fine" && <Check size={16} />}
      <span>{words}</span>
    </span>
  );
}

function NextButton({ here, to, label }: { here: Here; to: Place; label: string }) {
  function advance() {
    // The button that takes this one's place may save the game, or begin another year.
    if (to.step === RESULT || here.place.step === RESULT) rest();
    go(here.address(to));
  }
  return (
    <button type="button" id="next" class="primary" onClick={advance}>
      <span>{label}</span>
      <ChevronRight size={20} />
    </button>
  );
}

function Next({ here, isOwn }: { here: Here; isOwn: boolean }) {
  const { table, place } = here;
  const to = nextPlace(table, place, isOwn);
  let label = stepsOf(table, to).find(({ key }) => key === to.step)?.label ?? "";
  if (to.seat !== place.seat) label = table.nameOf(to.seat);
  if (to.step === RESULT) label = place.stage ? tr("Settlement") : tr("Result");
  return <NextButton here={here} to={to} label={label} />;
}

function onTo({ stage, round }: Chapter): string {
  if (round) return tr("On to round {round}", { round });
  return stage ? tr("On to year {year}", { year: stage }) : tr("On to the final tally");
}

/** After a result comes the next year or round, and after the last the game is saved. */
function Onward({ here, isOwn }: { here: Here; isOwn: boolean }) {
  const { table, place } = here;
  const chapter = chapterAfter(table, place);
  if (!chapter) return <SaveButton here={here} kind="primary" />;
  const seat = isOwn ? place.seat : (table.players[0]?.seat ?? place.seat);
  return (
    <NextButton here={here} to={firstStep(table, { ...chapter, seat })} label={onTo(chapter)} />
  );
}

export function SaveButton({ here, kind }: { here: Here; kind?: "primary" }) {
  return (
    <Button id="save" kind={kind} onClick={() => act(() => saveWhenStored(here.sitting))}>
      {here.table.state.correction ? tr("Save the correction") : tr("Save the game")}
    </Button>
  );
}

async function saveWhenStored(sitting: Sitting): Promise<void> {
  const { key, refusals } = sitting;
  const [unadded] = unaddedAdjustments(key);
  if (unadded) {
    go(unadded);
    return say(tr("This adjustment was typed but not added. Add it or clear it, then save."));
  }
  release(key);
  await sitting.synchronise();
  await sitting.synchronise(); // the first may have begun before the last tap
  const state = sitting.table.peek()?.state;
  if (!state || sitting.offline.peek() || sitting.trouble.peek() || sitting.refusals !== refusals) {
    return say(tr("The game is not saved yet. Save again when all taps are stored."));
  }
  say(tr("Saving…"));
  if (await save(key, state)) forgetSitting(key);
  say("");
}
