import type { Side } from "../core/api";
import { tr, trN } from "../core/messages";
import { conflict } from "../core/saving/sending";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function ConflictDialog() {
  const question = conflict.value;
  if (!question) return null;
  const { answer, canMerge, differences } = question;
  const files = question.files.join(", ");
  const buttons = (
    <>
      <Button onClick={() => answer("theirs")}>{tr("Use the other version")}</Button>
      <Button kind={canMerge ? "plain" : "primary"} onClick={() => answer("mine")}>
        {tr("Use my version")}
      </Button>
      {canMerge && (
        <Button kind="primary" onClick={() => answer("both")}>
          {tr("Keep both changes")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={tr("Changed in two places")} wide buttons={buttons}>
      {/* It takes the focus, so that a key meant for the text being typed answers nothing. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must scroll it */}
      <div class="stack conflict" tabIndex={0} role="document" autofocus>
        <p>
          {tr(
            "Another program or tab has also changed {files}. The version that you don't choose is kept as a copy.",
            { files },
          )}
        </p>
        {differences.map(({ name, mine, theirs }) => (
          <div key={name} class="conflict-sides">
            <Changes title={tr("Your change to {name}", { name })} side={mine} />
            <Changes title={tr("The other change to {name}", { name })} side={theirs} />
          </div>
        ))}
      </div>
    </Dialog>
  );
}

function Changes({ title, side }: { title: string; side: Side }) {
  return (
    <section>
      <h3>{title}</h3>
      {side.isDeleted && <p>{tr("The file is deleted.")}</p>}
      {!side.isDeleted && !side.changes.length && <p>{tr("The file is replaced.")}</p>}
      {side.changes.map(({ line, removed, added }) => (
        <div key={line} class="conflict-change">
          <span class="soft">{tr("Line {line}", { line })}</span>
          {removed.length > 0 && <del>{removed.join("\n")}</del>}
          {added.length > 0 && <ins>{added.join("\n")}</ins>}
        </div>
      ))}
      {side.more > 0 && (
        <p class="soft">{trN("and {count} more change", "and {count} more changes", side.more)}</p>
      )}
    </section>
  );
}
