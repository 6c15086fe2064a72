import create from "@modules/application.js";
import { Serve } from "./serve";

Serve(create);
