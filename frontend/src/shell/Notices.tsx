import { X } from "lucide-preact";
import { tr } from "../core/messages";
import { dismiss, notices } from "../core/notices";
import { Button } from "../ui/Button";

export function Notices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <div key={notice.text} class={`notice ${notice.kind}`}>
          <p>{notice.text}</p>
          <Button icon={X} label={tr("Close")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
