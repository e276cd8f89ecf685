// What an address with ?projector=1 opens: a frame for the page that it names.

import { project } from "./ui/projector.js";

project();
