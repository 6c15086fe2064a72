import create from "@modules/engines.js";
import { Serve } from "./serve";

Serve(create);
