// The script of the Analyse page.

import { defineBoards } from "../../session/element.js";
import { mount } from "./analyse-page.js";

defineBoards({ analysis: mount });
