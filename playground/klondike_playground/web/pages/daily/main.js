// The script of the calendar of daily deals.

import { defineBoards } from "../../session/element.js";
import { mount } from "./daily-page.js";

defineBoards({ daily: mount });
