// The script of the Play page.

import { defineBoards } from "../../session/element.js";
import { mount } from "./play-page.js";

defineBoards({ game: mount });
