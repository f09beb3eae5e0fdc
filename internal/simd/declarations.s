// A package may declare functions without bodies only if it has an assembly file. This one is in
// every build, so that the wrappers can name back ends that the build leaves out and never calls.
