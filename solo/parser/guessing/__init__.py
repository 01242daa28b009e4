"""Reading a sentence by what it is most like, where its patterns leave a doubt."""
