### Jobs
