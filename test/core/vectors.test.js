import { PATHS, testEach } from "../support/backends.js";
import { checkFiles, checkPositions, checkSizing } from "../support/vectors.js";

testEach("every key has the positions of its vector", checkPositions);
testEach("every capacity and error rate has the size of its vector", checkSizing);
testEach("every filter has the bytes, statistics and answers of its vector", checkFiles, PATHS);
