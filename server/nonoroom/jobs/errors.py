"""The ways in which a job can end without an answer of its own."""


class JobTimeout(TimeoutError):
    """The job was still running at its deadline, and its worker was killed."""


class JobFailed(RuntimeError):
    """The job's worker died, could not be started, or could not send the answer back."""
