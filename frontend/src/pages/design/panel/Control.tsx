// The control that suits a key.

import type { FunctionComponent } from "preact";
import { tr } from "../../../core/messages";
import { ArtControl, CountControl } from "./ArtControl";
import { NumberBox, ShareControl, SpanBox, WordsBox } from "./Boxes";
import {
  ChoiceControl,
  ChoicesControl,
  ColumnControl,
  FeaturesControl,
  FlagControl,
  FocusControl,
  JoinControl,
  StyleControl,
  TemplateControl,
} from "./Choosers";
import { ColorControl } from "./ColorControl";
import { ListControl, MappingControl, NumbersControl, SidesControl } from "./Lists";
import { TextBox } from "./TextBox";
import { PartsControl, TextControl } from "./TextControl";
import type { Field } from "./types";

/** To change one part of these would replace the other parts too, where the elements differ. */
const OF_SEVERAL_PARTS = ["parts", "numbers", "box", "sides", "list", "mapping"];

/** Those that need more than their own value are in KeyRows.tsx. */
export function Control({ field }: { field: Field }) {
  const controls: Record<string, FunctionComponent<{ field: Field }>> = {
    number: NumberBox,
    whole: NumberBox,
    share: ShareControl,
    span: SpanBox,
    count: CountControl,
    flag: FlagControl,
    choice: ChoiceControl,
    choices: ChoicesControl,
    features: FeaturesControl,
    focus: FocusControl,
    join: JoinControl,
    style: StyleControl,
    template: TemplateControl,
    column: ColumnControl,
    color: ColorControl,
    icon: ArtControl,
    picture: ArtControl,
    words: TextBox,
    text: TextControl,
    parts: PartsControl,
    numbers: NumbersControl,
    box: NumbersControl,
    sides: SidesControl,
    list: ListControl,
    mapping: MappingControl,
  };
  if (field.mixed && OF_SEVERAL_PARTS.includes(field.key.control)) {
    return <p class="key-note">{tr("These layers differ here. Select one to change it.")}</p>;
  }
  const Suited = controls[field.key.control] ?? WordsBox;
  return <Suited field={field} />;
}
