import { chooseMove } from "@parlour/table";
import workerpool from "workerpool";

workerpool.worker({ chooseMove });
