// What a host adds to the scorer's pages: the feedback form alone, or the sending of results too.
import type { Host } from "../scorer/host";
import { HearingBack } from "./HearingBack";
import { Unsent } from "./Unsent";

type Parts = Pick<Host, "RecordExtras" | "Reminder">;

/** For pnp serve, whose games are the designer's already. */
export const asking: Parts = { RecordExtras: (props) => <HearingBack {...props} sends={false} /> };

export const sending: Parts = {
  RecordExtras: (props) => <HearingBack {...props} sends />,
  Reminder: Unsent,
};
