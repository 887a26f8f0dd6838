"""Each chart is a pure function of one immutable input, a look and a size. Nothing here is a widget."""
