// ConvNetJS for training.py. The first line of input describes the problem; each later line is a
// number of epochs, and is answered with an empty line once they are done.

import { createInterface } from "node:readline";
import convnet from "convnetjs";

/**
 * @typedef {object} Problem
 * @property {number[]} hidden
 * @property {number} batch
 * @property {number} rate
 * @property {number[][]} inputs
 * @property {number[]} targets
 */

/**
 * @param {Problem} problem
 * @returns {(epochs: number) => void}
 */
function prepare({ hidden, batch, rate, inputs, targets }) {
  const network = new convnet.Net();
  network.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: inputs[0].length },
    ...hidden.map((units) => ({ type: "fc", num_neurons: units, activation: "tanh" })),
    // It has no sigmoid with cross-entropy; a softmax over two classes is the same model.
    { type: "softmax", num_classes: 2 },
  ]);
  const settings = { method: "sgd", learning_rate: rate, momentum: 0, batch_size: batch };
  const trainer = new convnet.Trainer(network, settings);
  const points = inputs.map((row) => new convnet.Vol(row));
  return (epochs) => {
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (let t = 0; t < points.length; t++) trainer.train(points[t], targets[t]);
    }
  };
}

let train;
for await (const line of createInterface({ input: process.stdin })) {
  if (train) {
    train(Number(line));
    console.log();
  } else {
    train = prepare(JSON.parse(line));
  }
}
