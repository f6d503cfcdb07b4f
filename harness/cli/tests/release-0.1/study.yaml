format: 1
subjects: [./double]
techniques: [specification, flows, model-checking]
seeds: 2
at: [20]
localization: { count: 1 }
repair: [{ name: sample, methods: [guided], count: 1 }]
outside: [{ id: mine, role: generator, version: "1", command: [sh, generator.sh] }]
