// The pages of an open game, in the order of the rail.

import {
  ChartColumn,
  LayoutGrid,
  PenTool,
  Printer,
  Scale,
  Table2,
  WandSparkles,
} from "lucide-preact";
import { trIn } from "../core/messages";
import { CardsPage } from "../pages/cards/CardsPage";
import { DesignPage } from "../pages/design/DesignPage";
import { GalleryPage } from "../pages/gallery/GalleryPage";
import { LearnPage } from "../pages/learn/LearnPage";
import { PrintPage } from "../pages/print/PrintPage";
import { RulesPage } from "../pages/rules/RulesPage";
import { SetupPage } from "../pages/start/SetupPage";

export function pages() {
  return [
    { id: "gallery", name: trIn("editor's page", "Game"), icon: LayoutGrid, Page: GalleryPage },
    { id: "setup", name: trIn("editor's page", "Setup"), icon: WandSparkles, Page: SetupPage },
    { id: "cards", name: trIn("editor's page", "Cards"), icon: Table2, Page: CardsPage },
    { id: "design", name: trIn("editor's page", "Design"), icon: PenTool, Page: DesignPage },
    { id: "rules", name: trIn("editor's page", "Rules"), icon: Scale, Page: RulesPage },
    { id: "print", name: trIn("editor's page", "Print"), icon: Printer, Page: PrintPage },
    { id: "learn", name: trIn("editor's page", "Learn"), icon: ChartColumn, Page: LearnPage },
  ];
}
