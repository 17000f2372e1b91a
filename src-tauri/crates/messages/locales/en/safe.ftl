### The Safe
