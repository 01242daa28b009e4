"""Which written or worked-out answer a question asks for: the candidates, the gate, and their order."""
