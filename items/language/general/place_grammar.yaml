MOTION: []
VAGUE: !pattern '(?!)'
CUT_OFF: !pattern '(?!)'
