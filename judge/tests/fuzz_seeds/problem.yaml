problem_format_version: 2025-09
constants: {k: {value: 1}}
limits: {time_limit: 1}
