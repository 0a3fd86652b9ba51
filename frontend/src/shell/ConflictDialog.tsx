import { conflict } from "../core/edits";
import { tr } from "../core/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function ConflictDialog() {
  const question = conflict.value;
  if (!question) return null;
  const buttons = (
    <>
      <Button onClick={() => question.answer("theirs")}>{tr("Use the other version")}</Button>
      <Button kind="primary" onClick={() => question.answer("mine")}>
        {tr("Use my version")}
      </Button>
    </>
  );
  return (
    <Dialog title={tr("Changed in two places")} buttons={buttons}>
      <p>
        {tr(
          "Another program or tab has also changed {files}. The version that you don't choose is kept as a copy.",
          { files: question.files.join(", ") },
        )}
      </p>
    </Dialog>
  );
}
