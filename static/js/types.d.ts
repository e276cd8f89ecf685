// The shapes that the page shares. Names with underscores come from the REST API.

type Range2 = [low: number, high: number];
type Weights = number[][][];
/** Layer 0 is the features; the last layer is the outputs. */
type Unit = [layer: number, index: number];
/** Column 0 is the bias. */
type WeightPlace = [layer: number, index: number, column: number];

interface Points {
  kind: "points";
  inputs: number[][];
  targets: number[];
  test: boolean[];
  classes: string[] | null;
  input_names: string[];
  target_names?: string[] | null;
  /** Only in points made for drawing: the range of the target in the whole of the data. */
  target_range?: Range2;
}

interface Generated {
  kind: "generated";
  name: string;
  count: number;
  noise: number;
  classes: number | null;
  seed: number;
}

interface Series {
  kind: "series";
  name: string | null;
  values: number[] | null;
  window: number;
  lag: number;
}

interface Experiment {
  task: "classification" | "regression";
  data: Generated | Series | (Omit<Points, "test"> & { test: boolean[] | null });
  test_fraction: number;
  features: { terms: string[] | null; degree: number; scaling: string };
  model: {
    kind: "network" | "perceptron" | "recurrent";
    hidden: number[];
    activation: string;
    loss: string | null;
    start: string;
    weights: Weights | null;
  };
  training: {
    optimizer: string;
    learning_rate: number;
    momentum: number;
    batch_size: number | null;
    adaptive: object | null;
  };
  seed: number;
}

interface Scaling {
  mean: number[];
  scale: number[];
}

interface RunState {
  epoch: number;
  updates: number;
  position: number;
  weights: Weights;
  corrections: number;
  features: string[];
  feature_scaling: Scaling | null;
  target_scaling: Scaling | null;
}

type Metrics = Record<`${"train" | "test"}_${"error" | "accuracy" | "r2"}`, number | null>;
type Status = "running" | "converged" | "diverged";

interface Packed {
  shape: number[];
  type: "uint8" | "uint16";
  low: number[];
  high: number[];
  levels: string;
}

interface Frame {
  learning_rate: number;
  metrics: Metrics;
  state: RunState;
  grid: { bounds: Range2[]; outputs: Packed; boundary: Packed | null; unit: Packed | null };
  hidden: Packed[];
  studies: ByStudy;
  checks: boolean[] | null;
  points: { predicted: number[]; train_confusion: number[][]; test_confusion: number[][] } | null;
}

interface TrainResult {
  status: Status;
  frames: Frame[];
  updates_per_epoch: number;
  data: Points | null;
  split: boolean[] | null;
  slice: import("./core/plane.js").Slice | null;
}

interface Views {
  grid?: { size: number; unit: Unit | null };
  hidden?: { size: number; all_layers: boolean; first: number[]; count: number };
  bounds?: Range2[];
  points?: boolean;
  axes?: Work["axes"];
  stride?: number;
}

/** A frame together with what it is a picture of. */
interface Picture extends Frame {
  experiment: Experiment;
  data: Points;
  slice: TrainResult["slice"];
  target: number;
  views: Views;
  options: ByStudy;
  marker: number[] | null;
  status: Status;
  updatesPerEpoch: number;
  /** How long it stays up while playing, in milliseconds. */
  duration: number;
  /** In a race this picture is the first lane's, and here are all of them. */
  race?: import("./core/race.js").RacePicture;
}

/** One entry of the timeline. Only some keep a state to resume from. */
interface Moment {
  tick: number;
  updates: number;
  epoch: number;
  metrics: Metrics;
  resume?: { state: RunState; model: Experiment["model"]; features: Experiment["features"] };
}

/** What undo restores and a reload keeps. */
interface Work {
  experiment: Experiment;
  /** The built-in set or the table that the points came from, even once they have been edited. */
  source: Generated | import("./core/own-data.js").OwnSource;
  bounds: Range2[];
  /** What the bounds are along. By default, the first two inputs. */
  axes?: import("./core/plane.js").Axes;
  state: RunState | null;
  moments: Moment[];
  /** The studies that each picture should carry, and the input that they examine. */
  options: ByStudy;
  marker: number[] | null;
}

interface AppState extends Work {
  /** Counts restarts, so that answers about an earlier run are dropped. */
  run: number;
  points: Points | null;
  /** The server has yet to send the points that the experiment now describes. */
  pointsPending: boolean;
  picture: Picture | null;
  /** The latest race from the present moment, which is kept while other views are open. */
  race: import("./core/race.js").Race | null;
  status: Status;
  playing: boolean;
  speed: number;
  speedChosen: boolean;
  keepSettings: boolean;
  logScale: boolean;
  connection: "good" | "busy" | "lost";
  problem: string | null;
  unsaved: boolean;
  /** Says, for a few seconds, what an edit did beyond the obvious. */
  remark: Remark | null;
  canUndo: boolean;
  canRedo: boolean;
  tool: "add" | "brush" | "erase";
  /** Which of several targets the plot is coloured by. */
  target: number;
  penClass: number;
  penValue: number;
  /** The unit being pointed at. */
  focus: Unit | null;
  /** The input being pointed at, and every layer's values there. */
  probe: number[] | null;
  probed: number[][] | null;
  lit: Lighting | null;
  /** The row that the Table view's cursor is on. */
  tableRow?: { name: string; inputs: number[]; target: number | number[] };
  /** Which units of each layer the diagram has room for. */
  shown: { first: number[]; count: number };
  /** Only a sign to paint again, as an export has it do. The colours come from `palette`. */
  theme: string;
  /** In the playground, which of its views is open. */
  view: string | null;
  /** In a lesson, where the student is. */
  step: number;
  lessonStep: LessonStep | null;
  /** Which step of a recording is on show; Infinity keeps to its end. And whether it is playing. */
  playhead: number;
  rolling: boolean;
  /** What the step or view adds to the input plot. */
  layers: Layer[];
}

/** What another panel has the diagram light up. Brightness is 0 (dim), 1 (involved) or 2 (chosen). */
interface Lighting {
  unit(unit: Unit): number;
  weight(place: WeightPlace): number;
  backwards: boolean;
  /** The numbers known so far, by unit. */
  values: Map<string, number>;
  errors: Map<string, { symbol: string; value: number }>;
  /** These take the diagram's clicks. */
  chooseUnit(unit: Unit): void;
  chooseWeight(place: WeightPlace): void;
}

interface Remark {
  title: string;
  text: string;
  action?: [label: string, act: () => void];
}

interface Preset {
  title: string;
  experiment: Experiment & { data: Generated };
  bounds: Range2[];
  axes?: [number, number] | null;
  most_noise: number;
  epochs_per_second: number;
  /** Whose measurements these are, if they are real. */
  credit?: string | null;
  thumbnail: { inputs: number[][]; targets: number[] };
}

interface FieldSchema {
  title: string;
  description: string;
  $ref?: string;
  anyOf?: FieldSchema[];
  type?: string;
  /** For a study's option: a slider's values, and the names of a choice's. */
  stops?: number[];
  names?: Record<string, string>;
  /** The task that each built-in series brings. */
  tasks?: Record<string, string>;
  enum?: string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  maxItems?: number;
  items?: FieldSchema;
  properties: Record<string, FieldSchema>;
}

interface Catalogue {
  most_file_bytes: number;
  presets: Record<string, Preset>;
  schemas: Record<"experiment" | "options", FieldSchema & { $defs: Record<string, FieldSchema> }>;
}

type Store = ReturnType<typeof import("./core/store.js").createStore>;
type Api = ReturnType<typeof import("./core/api.js").createApi>;
type Player = ReturnType<typeof import("./core/player.js").createPlayer>;
type Editor = ReturnType<typeof import("./core/editor.js").createEditor>;
type Palette = ReturnType<typeof import("./draw/palette.js").palette>;

/** What every panel is given. */
interface App {
  store: Store;
  api: Api;
  player: Player;
  editor: Editor;
  catalogue: Catalogue;
  /** Only in the playground. */
  openView?: (view: string) => void;
}

interface Plotly {
  toImage(figure: object, options: object): Promise<string>;
  purge(element: HTMLElement): void;
  relayout(element: HTMLElement, changes: object): Promise<unknown>;
  react(element: HTMLElement, data: object[], layout: object, config: object): Promise<unknown>;
  animate(element: HTMLElement, frame: object, options: object): Promise<unknown>;
}

/** Each study's options or findings, by name. The modules that use one say what is in it. */
// biome-ignore lint/suspicious/noExplicitAny: the server's schemas define them
type ByStudy = Record<string, any>;

/** Something on the input plot that can be dragged, or moved with the arrow keys. */
interface Handle {
  label: string;
  place: number[];
  /** A ring in place of a dot, so that what lies beneath stays in sight. */
  hollow?: boolean;
  move(place: number[], gesture: unknown): void;
}

/** What a lesson or view adds to the input plot. */
interface Layer {
  /** It is drawn in place of the network's own field, beneath the points. */
  field?(pen: CanvasRenderingContext2D, view: Projection, picture: Picture): void;
  /** The picture whose field is shown in place of this one's, and a caption that says so. */
  instead?(picture: Picture): Picture;
  caption?(picture: Picture): string;
  draw?(pen: CanvasRenderingContext2D, view: Projection, picture: Picture, app: App): void;
  handles?(picture: Picture, app: App): Handle[];
  /** A click on the plot picks the nearest point, in place of adding one. */
  pick?(index: number, app: App): void;
}

type Projection = import("./draw/canvas.js").Projection;

interface Stage {
  experiment: Experiment;
  studies: ByStudy;
  marker: number[] | null;
  bounds: Range2[];
  axes: import("./core/plane.js").Axes | null;
  state: Work["state"];
}

interface LessonStep {
  revision: string;
  title: string;
  html: string;
  then_html: string;
  formulas: string[];
  stage: Stage;
  dimension: number;
  panels: string[];
  layers: string[];
  controls: string[];
  points: "fixed" | "movable" | "editable";
  rivals: object[];
  edits_restart: boolean;
  speed: number;
  playback: { study: string; unit: string } | null;
  goal: {
    html: string;
    checks: object[];
    solution: { stage: Stage; epochs: number | null; updates: number | null };
  } | null;
}

interface Lesson {
  id: string;
  steps: LessonStep[];
}
