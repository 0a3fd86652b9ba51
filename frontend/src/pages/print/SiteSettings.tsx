import { edit } from "../../core/edits";
import { tr } from "../../core/messages";
import { choose } from "../../core/route";
import { Pick } from "../../ui/proofs/controls";
import { useTyped } from "../../ui/useTyped";
import type { SiteWords } from "./order";
import { draftName } from "./SheetSettings";
import type { Settings } from "./settings";

export function SiteSettings({ state, setup, wish }: Settings) {
  const drafts = setup.drafts.map((draft) => ({
    id: String(draft.number),
    name: draftName(draft),
  }));
  const words = !state.isTable && !state.readOnly && setup.site;
  const { language } = state;
  return (
    <>
      <p>
        {tr(
          "A website with your rules, cards and downloads, for playtesters who are far away. You upload it yourself.",
        )}
      </p>
      {words && (
        <>
          <Detail name="about" label={tr("About the game")} {...{ words, language }} />
          <Detail name="by" label={tr("Made by")} {...{ words, language }} />
          <Detail
            name="address"
            label={tr("The site's address")}
            hint={tr("Once you know it. The rulebook and the box then get a QR code.")}
            {...{ words, language }}
          />
        </>
      )}
      {drafts.length > 0 && (
        <Pick
          label={tr("Players have")}
          hint={tr("Choose a draft, and What's new shows its old cards beside today's.")}
          value={Number(wish.since) ? wish.since : ""}
          options={[{ id: "", name: tr("Show no old cards") }, ...drafts]}
          onChange={(since) => choose({ since: since || null })}
        />
      )}
    </>
  );
}

interface DetailProps {
  name: keyof SiteWords;
  label: string;
  hint?: string;
  words: SiteWords;
  language: string;
}

function Detail({ name, label, hint, words, language }: DetailProps) {
  const box = useTyped(words[name], (typed) => {
    const text = name === "address" ? wholeAddress(typed.trim()) : typed.trim();
    return text !== null && edit("site.set", { key: name, text, language });
  });
  return (
    <label class="field">
      <span>{label}</span>
      <input maxLength={name === "address" ? 140 : 2000} {...box} />
      {hint && <small class="soft">{hint}</small>}
    </label>
  );
}

/** Return null for what is only the start of an address, so that a pause in typing is no error. */
function wholeAddress(typed: string): string | null {
  if (!typed) return "";
  if (!typed.includes(".")) return null;
  return typed.includes("://") ? typed : `https://${typed}`;
}
