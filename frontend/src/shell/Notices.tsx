import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { tr } from "../core/messages";
import { dismiss, notices } from "../core/notices";
import { Button } from "../ui/Button";

export function Notices() {
  const box = useRef<HTMLDivElement>(null);
  // Whatever was shown last lies on top, even of a dialog.
  useEffect(() => {
    box.current?.hidePopover();
    box.current?.showPopover();
  }, [notices.value]);
  return (
    <div class="notices" role="status" popover="manual" ref={box}>
      {notices.value.map((notice) => (
        <div key={notice.text} class={`notice ${notice.kind}`}>
          <p>{notice.text}</p>
          <Button icon={X} label={tr("Close")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
