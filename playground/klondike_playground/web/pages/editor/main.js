// The script of the editor's page.

import { defineBoards } from "../../session/element.js";
import { mount } from "./editor-page.js";

defineBoards({ editor: mount });
