"""All of the model's Qt: the lab that holds the document, and what works for it over time."""
